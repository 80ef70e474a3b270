import type { Component } from 'svelte';

export interface Rule {
  /** As in docs/rules.md. */
  ids: string;
  title: string;
  text: string;
  ruling?: string;
  house?: string;
  Figure?: Component<Record<string, never>>;
}

export interface Part {
  anchor: string;
  title: string;
  /** Where the whole part is a ruling. */
  ruling?: string;
  rules: Rule[];
}

/** A game's rules page, in the reader's language. */
export interface Rulebook {
  lede: string;
  parts: Part[];
}
