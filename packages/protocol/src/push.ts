import { z } from 'zod';

const endpoint = z
  .string()
  .max(2000)
  .regex(/^[!-~]+$/)
  .describe("The address that the browser's push service gave");

/** What a browser's `PushSubscription.toJSON()` gives. */
export const pushBody = z.object({
  endpoint,
  keys: z.object({
    p256dh: z.base64url().length(87).describe("The device's public key, of 65 bytes"),
    auth: z.base64url().length(22).describe("The device's secret, of 16 bytes"),
  }),
});

export const stopPushBody = z.strictObject({ endpoint });

export const pushAnswer = z.object({
  publicKey: z
    .string()
    .nullable()
    .describe('In base64url. It is null where the operator has turned push off'),
});

export type PushBody = z.infer<typeof pushBody>;
export type PushAnswer = z.infer<typeof pushAnswer>;
