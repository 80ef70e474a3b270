import type { Reroute } from '@sveltejs/kit';

/** A link with no key after it may also come with the punctuation of the sentence that it stood in. */
export const reroute: Reroute = ({ url }) => /^\/r\/[a-z\d/]+/i.exec(url.pathname)?.[0];
