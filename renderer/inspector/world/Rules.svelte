<!-- The rules that belong to no room, and a way to find any other. -->
<script lang="ts">
  import { clauseLines } from '../../../engine/editor';
  import { folded } from '../../editor/search';
  import { useWorkspace } from '../../editor/workspace';
  import Cards from '../rules/Cards.svelte';
  import { cardsOf } from '../rules/lists';
  import RuleSection from '../rules/RuleSection.svelte';
  import { plainText, sentenceOf } from '../rules/sentence';

  /** With more cards than this, the world has a field to search them. */
  const FEW = 8;

  const { editor, view } = useWorkspace();

  let query = $state('');
  const all = $derived(cardsOf(editor.structure, () => true));
  const words = $derived(all.length > FEW ? (folded(query).match(/\S+/g) ?? []) : []);
  const isSearching = $derived(words.length > 0);
  const texts = $derived(
    clauseLines(editor.world, isSearching ? all : []).map((line) => ({
      id: line.id,
      text: folded(`${plainText(sentenceOf(line))} ${line.text}`),
    })),
  );
  const ids = $derived(
    isSearching
      ? texts.filter(({ text }) => words.every((word) => text.includes(word))).map(({ id }) => id)
      : cardsOf(editor.structure, ({ room }) => room === undefined),
  );
</script>

{#if all.length > FEW}
  <input
    class="field"
    type="search"
    aria-label="Find a rule"
    placeholder="Find a rule, in any room"
    bind:value={query}
  />
{/if}
<RuleSection title={isSearching ? 'Rules found' : 'Rules for anywhere'} room="">
  <Cards {ids} />
  {#if isSearching && ids.length === 0}
    <p class="muted">No rule has those words.</p>
  {:else if ids.length === 0 && view.adding !== 'rule'}
    <p class="muted">
      None yet. A rule answers a command, or runs by itself, and can change the world. A room's own rules are
      in its form.
    </p>
  {/if}
</RuleSection>
