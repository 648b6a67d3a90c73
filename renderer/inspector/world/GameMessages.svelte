<!-- Every text of the engine, to be reworded. -->
<script lang="ts">
  import {
    MESSAGE_KEYS,
    MESSAGES,
    placeholdersOf,
    setMessage,
    type MessageKey,
  } from '../../../engine/editor';
  import { folded } from '../../editor/search';
  import { useWorkspace } from '../../editor/workspace';
  import ProseField from '../../fields/ProseField.svelte';

  /** The headings, each by the first of its messages. */
  const HEADINGS: Partial<Record<MessageKey, string>> = {
    prompt: 'Every game',
    characters: 'Characters',
    right: 'Questions and lives',
    clue: 'Buried items',
    'ask-row': 'The chosen start and the map',
    dark: 'Darkness, scenery and losing',
    wait: 'The friendly parser',
  };
  const headingOf = (key: MessageKey | undefined) =>
    key &&
    MESSAGE_KEYS.slice(0, MESSAGE_KEYS.indexOf(key) + 1)
      .flatMap((each) => HEADINGS[each] ?? [])
      .at(-1);

  const { editor, view } = useWorkspace();
  const textOf = (key: MessageKey) => editor.world.settings.messages.get(key) ?? MESSAGES[key];

  // Not worked out again as a message is typed, which would take its field away.
  let keys = $state.raw(MESSAGE_KEYS);
  function filter(query: string): void {
    keys = MESSAGE_KEYS.filter((key) =>
      folded(`${key} ${MESSAGES[key]} ${textOf(key)}`).includes(folded(query.trim())),
    );
  }
</script>

<input
  class="field"
  type="search"
  aria-label="Find a message"
  placeholder="Find a message"
  oninput={({ currentTarget }) => filter(currentTarget.value)}
/>
{#each keys as key, index (key)}
  {#if headingOf(key) !== headingOf(keys[index - 1])}<h3 class="heading">{headingOf(key)}</h3>{/if}
  <div>
    <p class="small">
      <span class="strong">{key}</span>
      <span class="muted clipped">{placeholdersOf(key).join(' ')}</span>
      {#if textOf(key) !== MESSAGES[key]}
        <button
          class="link"
          aria-label="Reset {key}"
          title={MESSAGES[key]}
          onclick={() => {
            editor.apply(setMessage(editor.world, key, MESSAGES[key]));
            view.focus('world');
          }}
        >
          Reset
        </button>
      {/if}
    </p>
    <ProseField
      label="Message {key}"
      size="line"
      placeholder="An empty line"
      value={textOf(key)}
      edit={(text) => setMessage(editor.world, key, text)}
    />
  </div>
{:else}
  <p class="muted">No message has those words.</p>
{/each}

<style>
  p.small {
    display: flex;
    gap: 8px;
    align-items: center;
    height: 24px;
  }

  .clipped {
    flex: 1;
  }

  .link {
    height: 24px;
  }
</style>
