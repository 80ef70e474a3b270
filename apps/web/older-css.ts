import type { Plugin } from 'postcss';
import parseValue, { type Node } from 'postcss-value-parser';

const LACKING = 'not (color: color-mix(in srgb, red, red))';

/** The colour that makes up the greater share of a `color-mix()`. */
function greaterShare(nodes: Node[]): string {
  const parts: Node[][] = [[]];
  for (const node of nodes) {
    if (node.type === 'div') parts.push([]);
    else if (node.type !== 'space') parts.at(-1)?.push(node);
  }
  const [, [first, firstShare] = [], [second, secondShare] = []] = parts;
  const share = firstShare ? parseFloat(firstShare.value) : 100 - parseFloat(secondShare?.value ?? '50');
  return lowered(parseValue.stringify((share >= 50 ? first : second) ?? []));
}

export function lowered(value: string): string {
  return parseValue.stringify(parseValue(value).nodes, (node) => {
    if (node.type === 'function' && node.value === 'color-mix') return greaterShare(node.nodes);
    return node.type === 'word' ? node.value.replace(/(?<=\d)[dsl]vh$/, 'vh') : undefined;
  });
}

/**
 * Gives Chromium 103, which is in OBS 28 to 30, a stand-in for `color-mix()` and `dvh`. The bundler cannot lower a mix
 * of custom properties, and a plain fallback before it would not help, as a value with `var()` is never dropped.
 */
export const olderCss: Plugin = {
  postcssPlugin: 'older-css',
  OnceExit(root, { AtRule }) {
    root.walkRules((rule) => {
      if (rule.parent instanceof AtRule && rule.parent.name === 'keyframes') return;
      for (const node of [...rule.nodes]) {
        if (node.type !== 'decl' || lowered(node.value) === node.value) continue;
        node.after(
          new AtRule({ name: 'supports', params: LACKING }).append(
            node.clone({ value: lowered(node.value) }),
          ),
        );
      }
    });
  },
};
