// Builds elements. A string always becomes a text node, never markup.

export const byId = (id) => document.getElementById(id);

// h makes an element from "tag.class.class". Attributes named "on…" are
// listeners. Absent attributes and children (null, undefined, false) are left out.
export function h(selector, attributes, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes.filter(Boolean));
  for (const [name, value] of Object.entries(attributes ?? {})) {
    if (!present(value)) continue;
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else element.setAttribute(name, value);
  }
  return fill(element, ...children);
}

// fill replaces an element's children. Lists may nest.
export function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter(present));
  return element;
}

const present = (value) => value !== null && value !== undefined && value !== false;

export const tag = (text, tone = "") => h(`span.tag.${tone}`, null, text);

export const section = (title, ...children) => h("section", null, h("h3", null, title), children);

export const count = (n, noun) => `${n} ${noun}${n === 1 ? "" : "s"}`;
