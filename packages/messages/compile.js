import { compile } from '@inlang/paraglide-js';

await compile({
  project: './project.inlang',
  outdir: './generated',
  strategy: ['globalVariable', 'baseLocale'],
  emitTsDeclarations: true,
  emitReadme: false,
  emitGitIgnore: false,
  emitPrettierIgnore: false,
});
