// Finding elements and listening to them, on a page whose elements come and go.

/** @type {(selector: string, within?: ParentNode) => HTMLElement | null} */
export const one = (selector, within = document) => within.querySelector(selector);

/** @type {(selector: string, within?: ParentNode) => HTMLElement[]} */
export const all = (selector, within = document) => [
  .../** @type {NodeListOf<HTMLElement>} */ (within.querySelectorAll(selector)),
];

/** @type {(selector: string) => HTMLInputElement | null} */
export const field = (selector) => document.querySelector(selector);

/**
 * Handles an event on whatever matches `selector` when it happens.
 * @template {keyof DocumentEventMap} Type
 * @param {Type} type
 * @param {string} selector
 * @param {(element: HTMLElement, event: DocumentEventMap[Type]) => void} handle
 */
export function on(type, selector, handle) {
  document.addEventListener(type, (event) => {
    const element = event.target instanceof Element ? event.target.closest(selector) : null;
    if (element) handle(/** @type {HTMLElement} */ (element), event);
  });
}

/**
 * Takes over the submitting of the forms that match `selector`.
 * @param {string} selector
 * @param {(values: Record<string, string>, form: HTMLFormElement) => void} handle
 */
export function onSubmit(selector, handle) {
  on("submit", selector, (element, event) => {
    event.preventDefault();
    const form = /** @type {HTMLFormElement} */ (element);
    handle(/** @type {Record<string, string>} */ (Object.fromEntries(new FormData(form))), form);
  });
}

/** @type {(template: string) => DocumentFragment} */
export const copyOf = (template) =>
  document.importNode(/** @type {HTMLTemplateElement} */ (one(template)).content, true);

/**
 * Gives `old` the attributes and children of `fresh`, keeping the nodes that stay, and with them
 * focus, typed text and transitions. What has `data-keep` belongs to a script and is left alone.
 * @param {Element} old
 * @param {Element} fresh
 */
export function patch(old, fresh) {
  if (old.hasAttribute("data-keep")) return;
  for (const name of old.getAttributeNames()) {
    if (name !== "open" && !fresh.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }

  const left = [...old.childNodes];
  for (const node of [...fresh.childNodes]) {
    const at = idOf(node) ? left.findIndex((other) => idOf(other) === idOf(node)) : 0;
    const match = left[at];
    if (match?.nodeName !== node.nodeName || idOf(match) !== idOf(node)) {
      old.insertBefore(node, left[0] ?? null);
      continue;
    }
    for (const skipped of left.splice(0, at + 1).slice(0, at)) skipped.remove();
    if (match instanceof Element && node instanceof Element) patch(match, node);
    else if (match.nodeValue !== node.nodeValue) match.nodeValue = node.nodeValue;
  }
  for (const extra of left) extra.remove();
}

/** @type {(node: Node) => string} */
const idOf = (node) => (node instanceof Element ? node.id : "");
