import { sveltekit } from '@sveltejs/kit/vite';
import { defineConfig } from 'vite';

const server = `http://127.0.0.1:${process.env.PORT ?? 3000}`;

export default defineConfig({
  plugins: [sveltekit()],
  // The content security policy allows no data: URLs.
  build: {
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    license: { fileName: 'third-party-notices.md' },
  },
  server: {
    host: '127.0.0.1',
    fs: { allow: ['../../packages'] },
    proxy: { '/api': { target: server }, '/socket.io': { target: server, ws: true } },
  },
});
