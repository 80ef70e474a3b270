import { z } from 'zod';

// zod tries `new Function` as it builds its first schema, which the page's security policy forbids and reports.
z.config({ jitless: true });
