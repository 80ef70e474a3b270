import { Api } from '@plot-armor/client';

export const api = new Api();
