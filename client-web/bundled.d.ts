// The build writes this module for each page, from the manifests that it finds (server/app/bundle-client.sh).
declare module 'manifests' {
  type Part<T> = () => Promise<{ default: T }>;

  export const summary: Record<string, import('./play/manifest.js').Summary>;
  export const card: Record<string, import('./play/manifest.js').Card>;
  export const room: Record<string, Part<import('./play/manifest.js').GameRoom>>;
  export const replay: Record<string, Part<import('./play/game-replay.js').GameReplay>>;
  export const levels: Record<string, Part<import('./play/levels.js').GameLevels>>;
  export const leaderboards: Record<string, import('./play/manifest.js').Leaderboards[]>;
}
