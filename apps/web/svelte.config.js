import adapter from '@sveltejs/adapter-static';

export default {
  compilerOptions: { runes: true },
  kit: {
    adapter: adapter({ fallback: 'index.html', precompress: true }),
    // Kit writes its boot script's hash into index.html; the server's header carries the whole policy.
    csp: { mode: 'hash', directives: { 'script-src': ['self'] } },
  },
};
