export function Select(props: { label: string; options: string[]; value: string; change: (value: string) => void }) {
  return (
    <select aria-label={props.label} value={props.value} onChange={(event) => props.change(event.currentTarget.value)}>
      {props.options.map((option) => (
        <option value={option}>{option}</option>
      ))}
    </select>
  );
}
