<script lang="ts">
  import {
    addItem,
    addRecord,
    addScenery,
    annotateRoom,
    describeRoom,
    keyOf,
    linkOf,
    recordsOf,
    removeItem,
    renameRoom,
    setRegion,
    setText,
    valuesOf,
    type Room,
  } from '../../engine/editor';
  import { startCard } from '../editor/rules';
  import type { Part } from '../editor/view.svelte';
  import { useWorkspace } from '../editor/workspace';
  import { itemChoices, regionChoices } from '../fields/choices';
  import ItemChip from '../fields/ItemChip.svelte';
  import NameField from '../fields/NameField.svelte';
  import ProseField from '../fields/ProseField.svelte';
  import Adder from './Adder.svelte';
  import Characters from './Characters.svelte';
  import CommandButtons from './CommandButtons.svelte';
  import ExitRow from './ExitRow.svelte';
  import Goal from './Goal.svelte';
  import ItemLines from './ItemLines.svelte';
  import ItemText from './ItemText.svelte';
  import LockTexts from './LockTexts.svelte';
  import LongList from './LongList.svelte';
  import NewExit from './NewExit.svelte';
  import Questions from './Questions.svelte';
  import RegionColour from './RegionColour.svelte';
  import Remover from './Remover.svelte';
  import RoomCommands from './RoomCommands.svelte';
  import AddRule from './rules/AddRule.svelte';
  import Cards from './rules/Cards.svelte';
  import { cardsOf } from './rules/lists';
  import RuleSection from './rules/RuleSection.svelte';
  import Section from './Section.svelte';

  const { room }: { room: Room } = $props();
  const workspace = useWorkspace();
  const { editor, view } = workspace;

  const { id } = $derived(room);
  const cards = $derived(cardsOf(editor.structure, (record) => record.room === id));
  const scenery = $derived(recordsOf(editor.world, 'scenery', { room: room.name }));
  const items = $derived([...new Set(room.items)]);
  const examinable = $derived([...new Set([...items, ...scenery.map(({ entry }) => valuesOf(entry).item)])]);
  const locked = $derived(room.exits.filter(({ lock }) => lock !== undefined));

  /** The parts that not every room has: whether this one does, and whether it could. */
  const parts = $derived<readonly (readonly [part: Part, has: boolean, could?: number])[]>([
    ['goal', room.goal !== undefined],
    ['character', room.characters.length > 0],
    ['command', room.actions.length > 0],
    ['riddle', room.riddles.length > 0, items.length],
    ['challenge', room.exits.some(({ challenge }) => challenge), room.exits.length],
    ['item text', examinable.some((item) => editor.world.settings.about.has(keyOf(item))), examinable.length],
    ['lock text', locked.some(({ lockTexts }) => lockTexts), locked.length],
    ['scenery', scenery.length > 0],
    ['shown name', room.shown !== undefined],
    ['region', room.region !== undefined],
    ['note', room.notes.length > 0],
  ]);
  const shows = (part: Part) => view.adding === part || parts.some(([each, has]) => has && each === part);
  const showsRules = $derived(cards.length > 0 || view.adding === 'rule');

  const addCard = (kind: 'dark' | 'while', clauses: string) =>
    startCard(workspace, () => addRecord(editor.world, kind, { room: room.name, clauses }));
</script>

<NameField
  label="Room name"
  class="title"
  names="room"
  data-focus="name"
  value={room.name}
  edit={(name) => renameRoom(editor.world, room, name)}
  ondone={(how) => (how === 'escape' || (how === 'enter' && !view.showsMap)) && view.focusMiddle()}
/>
<ProseField
  label="Description"
  data-focus="description"
  placeholder="What does the player see here?"
  classic
  value={[room.description, ...room.more].join('\n')}
  edit={(text) => describeRoom(room, text)}
/>

<Section title="Exits" part="exit" count={room.exits.length} adds>
  <LongList list={room.exits} key={({ id }) => id}>
    {#snippet children(exit)}
      <ExitRow link={linkOf(editor.world, room, exit)} />
    {/snippet}
  </LongList>
  {#if view.adding === 'exit'}
    <NewExit {room} ondone={view.stopAdding} />
  {:else if room.exits.length === 0}
    <p class="muted">No way out yet.</p>
  {/if}
</Section>

<Section title="Items" part="item" count={room.items.length} adds>
  {#if room.items.length > 0}
    <div class="wrapping">
      <LongList list={room.items} key={(_name, index) => index}>
        {#snippet children(name, index)}
          <span class="held">
            <ItemChip {name} from={{ room: room.id, index }} />
            <Remover label="Remove {name}" edit={() => removeItem(editor.world, room, index)} />
          </span>
        {/snippet}
      </LongList>
    </div>
  {:else if view.adding !== 'item'}
    <p class="muted">Nothing here.</p>
  {/if}
  {#if view.adding === 'item'}
    <NameField
      label="New item"
      names="item"
      placeholder="One word, such as brass-key"
      value=""
      eager
      choices={itemChoices(editor)}
      edit={(name) => addItem(room, name)}
      ondone={view.stopAdding}
    />
  {/if}
</Section>

{#if shows('scenery')}
  <Section title="Scenery" part="scenery" count={scenery.length} adds>
    <ItemLines part="scenery" lines={scenery} add={(item) => addScenery(editor.world, room, item)} />
    {#if view.adding === 'scenery'}<p class="muted small">
        It can be examined, but is not listed or taken.
      </p>{/if}
  </Section>
{/if}
{#if showsRules}
  <RuleSection title="Rules" room={room.name} count={cards.length}>
    <Cards ids={cards} here={room.name} />
  </RuleSection>
{/if}
{#if shows('goal')}<Goal {room} />{/if}
{#if shows('character')}<Characters {room} />{/if}
{#if shows('command')}<RoomCommands {room} />{/if}
{#if shows('riddle')}
  <Section title="Riddles" part="riddle">
    <Questions kind="riddle" {room} subjects={items} eager={view.adding === 'riddle'} />
  </Section>
{/if}
{#if shows('challenge')}
  <Section title="Challenges" part="challenge">
    <Questions
      kind="challenge"
      {room}
      subjects={room.exits.map(({ direction }) => direction)}
      eager={view.adding === 'challenge'}
    />
  </Section>
{/if}
{#if shows('item text')}
  <Section title="Item texts" part="item text" lingers>
    <LongList list={examinable} key={(name) => name}>
      {#snippet children(name, index)}
        <p class="muted small clipped" aria-hidden="true">{name}</p>
        <ItemText {name} eager={index === 0 && view.adding === 'item text'} />
      {/snippet}
    </LongList>
  </Section>
{/if}
{#if shows('lock text')}
  <Section title="Lock texts" part="lock text" lingers>
    <LongList list={locked} key={({ id }) => id}>
      {#snippet children(exit, index)}<LockTexts
          {room}
          {exit}
          eager={index === 0 && view.adding === 'lock text'}
        />{/snippet}
    </LongList>
  </Section>
{/if}
{#if shows('shown name')}
  <Section title="Shown name" part="shown name">
    <NameField
      label="Shown name"
      names="name"
      placeholder="What players see, which rooms may share"
      value={room.shown ?? ''}
      eager={view.adding === 'shown name'}
      edit={(name) => setText(editor.world, 'shown', { room: room.name, name })}
      ondone={view.stopAdding}
    />
  </Section>
{/if}
{#if shows('region')}
  <Section title="Region" part="region">
    <NameField
      label="Region"
      names="region"
      placeholder="Rooms of one region share a colour"
      value={room.region ?? ''}
      eager={view.adding === 'region'}
      choices={regionChoices(editor)}
      edit={(name) => setRegion(editor.world, [room], name)}
      ondone={view.stopAdding}
    />
    {#if room.region !== undefined}
      <RegionColour region={room.region} />
      {#if editor.region === undefined}<CommandButtons ids={['select-region']} />{/if}
    {/if}
  </Section>
{/if}
{#if shows('note')}
  <Section title="Notes" part="note" lingers>
    <ProseField
      label="Notes"
      placeholder="For you alone: players never see this"
      eager={view.adding === 'note'}
      value={room.notes.join('\n')}
      edit={(text) => annotateRoom(room, text)}
    />
  </Section>
{/if}

<div class="wrapping adders">
  {#each parts.filter(([part, , could]) => could !== 0 && !shows(part)) as [part] (part)}
    <Adder
      label="Add {part}"
      text={part.charAt(0).toUpperCase() + part.slice(1)}
      onclick={() => (view.adding = part)}
    />
  {/each}
  {#if !showsRules}<AddRule room={room.name} text="Rule" />{/if}
  {#if !room.dark}<Adder label="Add darkness" text="Darkness" onclick={() => addCard('dark', '')} />{/if}
  <Adder
    label="Add changing line"
    text="Changing line"
    onclick={() => addCard('while', 'say Something has changed.')}
  />
</div>
<CommandButtons ids={['set-start', 'delete']} />
