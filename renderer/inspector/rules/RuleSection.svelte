<!-- The heading over a room's rules or the world's, and the ways to add one. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { addRule, clauseLines, isKind, setTrigger, valuesOf, type Edit } from '../../../engine/editor';
  import { openCard } from '../../editor/rules';
  import { useWorkspace } from '../../editor/workspace';
  import NameField from '../../fields/NameField.svelte';
  import Section from '../Section.svelte';
  import AddRule from './AddRule.svelte';

  interface Props {
    title: string;
    /** Empty: anywhere. */
    room: string;
    /** How many cards it has. With this it can be folded, as one section of a form among others. */
    count?: number;
    children: Snippet;
  }
  const { title, room, count, children }: Props = $props();
  const workspace = useWorkspace();
  const { editor, view } = workspace;

  /** The id of the rule that the blank field adds. Saving adds it while the author may still be typing its command. */
  let added = $state<number>();
  const line = $derived(added === undefined ? undefined : clauseLines(editor.world, [added])[0]);

  function commanding(command: string): Edit {
    return line
      ? setTrigger(editor.world, line, 'on', command)
      : addRule(editor.world, 'on', { room, command, clauses: '' });
  }

  function ondone(how: string): void {
    const id = added;
    added = undefined;
    if (how === 'enter' && id !== undefined) openCard(workspace, id);
    if (view.adding === 'rule') view.stopAdding(how === 'enter' && id !== undefined ? 'blur' : how);
  }
</script>

{#snippet buttons()}
  <span class="wrapping adders">
    <button class="link adds" onclick={() => (view.dialog = 'recipe')}>Recipes…</button>
    <AddRule {room} text="Add" />
  </span>
{/snippet}

{#snippet body()}
  {#if view.adding === 'rule'}
    <NameField
      label="New rule's command"
      names="command"
      placeholder="What the player types, such as light lamp"
      value={line && isKind(line.entry, 'on') ? valuesOf(line.entry).command : ''}
      eager
      edit={commanding}
      onname={(command) => (added = command === '' ? undefined : (line?.id ?? editor.world.document.nextId))}
      {ondone}
    />
    <p class="muted small">A last * stands for any words, as in "rub *".</p>
  {/if}
  {@render children()}
{/snippet}

{#if count === undefined}
  <div class="rows">
    <div class="heading">
      <h2>{title}</h2>
      {@render buttons()}
    </div>
    {@render body()}
  </div>
{:else}
  <Section {title} part="rule" {count} {buttons}>{@render body()}</Section>
{/if}
