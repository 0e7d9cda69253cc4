// Keeps values for the life of the tab, or of the page if storage is off or full.

const memory = new Map();

// Services under different prefixes of one origin must not share a token.
const scoped = (name) => `turnstate ${location.pathname} ${name}`;

export function recall(name) {
  try {
    return memory.get(name) ?? sessionStorage.getItem(scoped(name));
  } catch {
    return null;
  }
}

export function remember(name, value) {
  memory.set(name, value);
  try {
    sessionStorage.setItem(scoped(name), value);
  } catch {
    // The copy in memory has to do, and an older one must not come back.
    try {
      sessionStorage.removeItem(scoped(name));
    } catch {
      // Storage is off.
    }
  }
}
