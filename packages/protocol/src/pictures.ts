import { z } from 'zod';

export const picturesAnswer = z.object({
  pictures: z.array(
    z.object({ id: z.string(), bytes: z.number(), deletable: z.boolean().describe('By this seat') }),
  ),
});
export type PicturesAnswer = z.infer<typeof picturesAnswer>;
