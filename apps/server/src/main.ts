#!/usr/bin/env node
import { cli } from './cli/cli';

await cli(process.argv.slice(2));
