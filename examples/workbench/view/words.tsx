import { useState } from "preact/hooks";

/** The command `words` prints ruled headings, and under them entries whose meanings are indented further. */
function sectionsOf(words: string, search: string) {
  const sections = words.split(/^-- /m).map((section) => {
    const [heading = "", ...entries] = section.trim().split(/\n(?! {4})/);
    const found = entries.filter((entry) => entry.trim() && entry.toLowerCase().includes(search.toLowerCase()));
    return {
      heading: heading.replace(/ -+$/, ""),
      entries: found.map((entry) =>
        entry
          .trim()
          .replace(/,\n\s*/g, ", ")
          .split(/\n\s*/),
      ),
    };
  });
  return sections.filter(({ entries }) => entries.length > 0);
}

export function Words({ words }: { words: string }) {
  const [search, setSearch] = useState("");
  const sections = sectionsOf(words, search);
  return (
    <section class="words" aria-label="Words">
      <input
        type="search"
        aria-label="Find a word"
        placeholder="Find a column or a word"
        onInput={(event) => setSearch(event.currentTarget.value)}
      />
      <div tabIndex={0}>
        {sections.map(({ heading, entries }) => (
          <>
            <h3>{heading}</h3>
            {entries.map(([word, ...meaning]) => (
              <p>
                <code>{word}</code> <span class="hint">{meaning.join(" ")}</span>
              </p>
            ))}
          </>
        ))}
        {sections.length === 0 && <p class="hint">No word has that.</p>}
      </div>
    </section>
  );
}
