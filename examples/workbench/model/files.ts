import type { TextFile } from "riffle-game";

const largestMiB = 32;

export async function readText(file: File): Promise<TextFile> {
  if (file.size > largestMiB << 20) throw new Error(`${file.name}: the file is past the limit of ${largestMiB} MiB`);
  const bytes = await file.arrayBuffer();
  try {
    return { name: file.name, text: new TextDecoder("utf-8", { fatal: true }).decode(bytes) };
  } catch {
    throw new Error(
      `${file.name}: this is not UTF-8 text. Save it with the encoding UTF-8, or from a spreadsheet as "CSV UTF-8".`,
    );
  }
}

export function download({ name, text }: TextFile) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export function stemOf(name: string): string {
  return name.replace(/\.[^.]*$/, "") || name;
}
