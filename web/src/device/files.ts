export function saveFile(name: string, content: Blob): void {
  const link = Object.assign(document.createElement("a"), { download: name });
  link.href = URL.createObjectURL(content);
  link.click();
}
