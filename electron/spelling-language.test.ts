import { expect, test } from 'vitest';
import { spellingPlan } from './spelling-language';

test.for([
  ['linux', ['en-GB', 'de'], ['en-US'], true],
  ['linux', [], ['en-US'], true],
  ['linux', ['cs-CZ', 'en'], ['en-US'], false],
  ['win32', ['de-AT', 'de-DE', 'en-GB'], ['de', 'en-GB'], true],
  ['win32', ['zh-Hans-CN'], ['en-US'], false],
  ['darwin', ['de-DE'], [], true],
] as const)(
  'on %s, a user of %j is checked in %j, by default: %s',
  ([platform, preferred, languages, byDefault]) => {
    expect(spellingPlan(platform, preferred, ['cs', 'de', 'en-GB', 'en-US'])).toEqual({
      languages,
      byDefault,
    });
  },
);
