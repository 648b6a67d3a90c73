/** The IPC channels between the preload script and the main process. */
export const CHANNELS = { request: 'request', event: 'event', dropped: 'dropped' } as const;
