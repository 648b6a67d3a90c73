/** The IPC channels between the preload script and the main process. Each event has its own, as `event:NAME`. */
export const CHANNELS = { request: 'request', event: 'event', dropped: 'dropped' } as const;
