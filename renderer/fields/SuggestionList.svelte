<!-- The list under a name field. The field keeps its own input, and is handed the attributes that tie it to the list. -->
<script lang="ts">
  import { Combobox } from 'bits-ui';
  import type { Suggestion } from './suggestions';

  interface Props {
    open: boolean;
    suggestions: readonly Suggestion[];
    /** Where the list goes, to be clear of panes that scroll. */
    host: Element | undefined;
    onwire: (attributes: Record<string, unknown>) => void;
    onchoose: (text: string | undefined) => void;
  }
  let { open = $bindable(), suggestions, host, onwire, onchoose }: Props = $props();

  /** bits-ui opens the list at any key. After Ctrl+S, say, it would lie over the form unasked. Typing opens it by itself. */
  function deafToCommands(attributes: Record<string, unknown>): Record<string, unknown> {
    const onkeydown = attributes.onkeydown as (event: KeyboardEvent) => void;
    const isCommand = ({ ctrlKey, metaKey, key }: KeyboardEvent) =>
      ctrlKey || metaKey || !(open || /^(Arrow|Page)(Up|Down)$/.test(key));
    return { ...attributes, onkeydown: (event: KeyboardEvent) => isCommand(event) || onkeydown(event) };
  }
</script>

<Combobox.Root
  type="single"
  bind:open
  bind:value={() => '', (index) => onchoose(suggestions[Number(index)]?.text)}
>
  <Combobox.Input onclick={() => (open = true)}>
    {#snippet child({ props })}<template {@attach () => onwire(deafToCommands(props))}></template>{/snippet}
  </Combobox.Input>
  {#if suggestions.length > 0}
    <Combobox.Portal to={host}>
      <Combobox.Content
        class="floating suggestions"
        align="start"
        sideOffset={4}
        collisionPadding={8}
        aria-label="Suggestions"
        onpointerdown={(event) => event.preventDefault()}
      >
        {#each suggestions as { text, shown, remark }, index (text)}
          <Combobox.Item class="option" value={String(index)} label={text}>
            <span class="clipped">{shown}</span>
            {#if remark}<kbd>{remark}</kbd>{/if}
          </Combobox.Item>
        {/each}
      </Combobox.Content>
    </Combobox.Portal>
  {/if}
</Combobox.Root>

<style>
  :global(.suggestions) {
    min-width: var(--bits-combobox-anchor-width);
    max-width: 320px;
    padding: 4px;
  }
</style>
