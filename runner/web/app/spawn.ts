// Starts workers under the page's content security policy. One that is loaded straight from its
// address would take its policy from the host's headers, and so have none.

export function spawn(path: string): Worker {
  const source = `import ${JSON.stringify(new URL(path, import.meta.url))}`;
  const url = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  return new Worker(url, { type: "module" });
}
