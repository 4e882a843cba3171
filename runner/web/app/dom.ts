// The page's elements. Whatever comes from a person or their program is only ever set as text.

export function byId<T extends HTMLElement = HTMLElement>(id: string): T {
  const found = document.getElementById(id);
  if (!found) throw new Error(`the page has no #${id}`);
  return found as T;
}

export const field = (id: string): HTMLInputElement => byId(id);

export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className: string,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), { className });
  element.append(...children);
  return element;
}

/** Sets the text of the first `tag` within an element. */
export function fill(id: string, tag: string, text: string): void {
  byId(id).querySelector(tag)?.replaceChildren(text);
}

export function onSubmit(id: string, action: () => void): void {
  byId(id).addEventListener("submit", (event) => {
    event.preventDefault();
    action();
  });
}

export const messageOf = (error: unknown): string =>
  error instanceof Error ? error.message : String(error);
