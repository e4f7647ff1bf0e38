// What the site's modules use of `static/vendor/`.

interface MorphCallbacks {
  beforeNodeMorphed(old: Node): boolean;
  beforeAttributeUpdated(attribute: string, element: Element): boolean;
}

declare const Idiomorph: {
  morph(old: Element, fresh: Element, options: { callbacks: MorphCallbacks }): void;
};
