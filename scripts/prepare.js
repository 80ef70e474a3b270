// npm runs this before `npm pack` and when it installs from a git URL. pnpm runs it on every install.
import { build } from './steps.js';

if (!process.env.npm_config_user_agent?.startsWith('pnpm')) await build();
