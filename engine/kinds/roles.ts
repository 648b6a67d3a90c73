interface RoleSpec {
  readonly oneWord: boolean;
  /** Letter case and spacing do not count. */
  readonly caseless: boolean;
  /** It names something that other lines mention too. */
  readonly shared: boolean;
  /** It is wording, which Find searches as text. */
  readonly wording: boolean;
}

/** What a field can hold. */
export const ROLES = {
  room: { oneWord: false, caseless: false, shared: true, wording: false },
  direction: { oneWord: true, caseless: false, shared: true, wording: false },
  item: { oneWord: true, caseless: false, shared: true, wording: false },
  character: { oneWord: false, caseless: false, shared: true, wording: true },
  word: { oneWord: true, caseless: true, shared: false, wording: false },
  command: { oneWord: false, caseless: true, shared: false, wording: true },
  number: { oneWord: false, caseless: false, shared: false, wording: false },
  name: { oneWord: false, caseless: false, shared: false, wording: true },
  prose: { oneWord: false, caseless: false, shared: false, wording: true },
  clauses: { oneWord: false, caseless: false, shared: false, wording: true },
} as const satisfies Record<string, RoleSpec>;

export type Role = keyof typeof ROLES;

/** Whether a field of this role comes last, takes the rest of the line, and may be empty. */
export function takesRest(role: Role | undefined): boolean {
  return role === 'prose' || role === 'clauses';
}
