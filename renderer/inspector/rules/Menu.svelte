<!-- A button with a menu. The menu is gone before the choice is acted on, so that the choice can give the keys to a field. -->
<script lang="ts" module>
  export interface MenuChoice {
    readonly label: string;
    /** The label, with the words that stand for something marked. */
    readonly parts?: readonly (readonly [words: string, isBlank: boolean])[];
    readonly run: () => void;
  }
</script>

<script lang="ts">
  import { DropdownMenu } from 'bits-ui';
  import { flushSync, type Snippet } from 'svelte';
  import { useWorkspace } from '../../editor/workspace';

  interface Props {
    label: string;
    class: string;
    groups: () => readonly (readonly MenuChoice[])[];
    children: Snippet;
    'data-focus'?: string | undefined;
  }
  const { label, groups, children, ...rest }: Props = $props();
  const { editor } = useWorkspace();

  let open = $state(false);
  let trigger = $state<HTMLElement | null>(null);
  let hasChosen = false;

  function choose({ run }: MenuChoice): void {
    hasChosen = true;
    open = false;
    flushSync();
    trigger?.focus();
    run();
  }
</script>

<DropdownMenu.Root
  bind:open
  onOpenChange={(opens) => {
    if (!opens) return;
    hasChosen = false;
    editor.commitPending();
  }}
>
  <DropdownMenu.Trigger bind:ref={trigger} aria-label={label} title={label} {...rest}>
    {@render children()}
  </DropdownMenu.Trigger>
  {#if open}
    <DropdownMenu.Portal to="main">
      <DropdownMenu.Content
        class="floating card-menu"
        aria-label={label}
        strategy="fixed"
        side="left"
        align="start"
        sideOffset={4}
        collisionPadding={8}
        preventScroll={false}
        onCloseAutoFocus={(event) => hasChosen && event.preventDefault()}
      >
        {#each groups().filter(({ length }) => length > 0) as choices, index (index)}
          {#if index > 0}<DropdownMenu.Separator class="card-menu-rule" />{/if}
          {#each choices as choice (choice.label)}
            <DropdownMenu.Item class="option" onSelect={() => choose(choice)}>
              {#each choice.parts ?? [[choice.label, false]] as [words, isBlank], at (at)}
                <span class={{ blank: isBlank }}>{words}</span>
              {/each}
            </DropdownMenu.Item>
          {/each}
        {/each}
      </DropdownMenu.Content>
    </DropdownMenu.Portal>
  {/if}
</DropdownMenu.Root>

<style>
  :global(.card-menu) {
    max-height: calc(100vh - 16px);
    padding: 4px;
    overflow-y: auto;
  }
  :global(.card-menu .option) {
    gap: 0.3em;
    justify-content: start;
    min-height: 26px;
  }
  :global(.card-menu-rule) {
    margin: 4px -4px;
    border-top: 1px solid var(--rule);
  }
  .blank {
    padding: 0 5px;
    border-radius: 5px;
    background: var(--chip);
  }
</style>
