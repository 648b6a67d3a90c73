<script lang="ts" module>
  import { everyKind } from '../../engine/editor';

  // Where the author edits each kind of line. Nothing reads this: it makes a new kind a type error until it has a place.
  everyKind({
    roomForm: [
      ...(['room', 'more', 'item', 'goal', 'needs', 'npc', 'hint', 'action', 'riddle'] as const),
      ...(['scenery', 'shown', 'region', 'note', 'colour'] as const),
    ],
    exitForm: ['exit', 'lock', 'locktext', 'challenge'],
    itemForm: ['about', 'called'],
    ruleForm: ['on', 'onenter', 'onturn', 'gate', 'while', 'dark'],
    worldPanel: ['title', 'intro', 'help', 'option', 'lives', 'bury', 'carry', 'alias', 'message'],
    labelForm: ['label'],
    onTheMap: ['at'],
  });
</script>

<script lang="ts">
  import { untrack } from 'svelte';
  import type { Attachment } from 'svelte/attachments';
  import { useWorkspace } from '../editor/workspace';
  import Guarded from '../ui/Guarded.svelte';
  import ExitForm from './ExitForm.svelte';
  import FlagForm from './FlagForm.svelte';
  import FormSwitch from './FormSwitch.svelte';
  import ItemForm from './ItemForm.svelte';
  import LabelForm from './LabelForm.svelte';
  import RoomForm from './RoomForm.svelte';
  import RuleForm from './rules/RuleForm.svelte';
  import SelectionForm from './SelectionForm.svelte';
  import WorldPanel from './world/WorldPanel.svelte';
  import './forms.css';
  import './rules/cards.css';

  const { editor, view } = useWorkspace();

  /** Changes when another form is shown. */
  const subject = $derived(editor.rule ? 'rule' : (editor.room?.id ?? editor.selection));

  /** The form of an item or a flag stays through a rename, which changes the selection. */
  const form = $derived.by(() => {
    const { rule, room, link, item, flag, rooms } = editor;
    if (rule) return 'rule';
    return room?.id ?? link?.exit.id ?? (item ? 'item' : flag ? 'flag' : rooms.length > 0);
  });

  const afresh: (subject: unknown) => Attachment = () => (pane) => {
    if (!untrack(() => view.awaitsPaint)) pane.scrollTop = 0;
    return () => (view.adding = undefined);
  };
</script>

<section class="forms" aria-label="Inspector" data-pane-stop {@attach afresh(subject)}>
  <FormSwitch {form}>
    <Guarded name="form">
      {#if editor.rule}
        <RuleForm rule={editor.rule} />
      {:else if editor.room}
        <RoomForm room={editor.room} />
      {:else if editor.link}
        <ExitForm link={editor.link} />
      {:else if editor.item}
        <ItemForm item={editor.item} />
      {:else if editor.flag}
        <FlagForm flag={editor.flag} />
      {:else if editor.label}
        {#key editor.label.id}<LabelForm label={editor.label} />{/key}
      {:else if editor.rooms.length + editor.labels.length > 0}
        <SelectionForm />
      {:else}
        <WorldPanel />
      {/if}
    </Guarded>
  </FormSwitch>
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    gap: 10px;
    height: 100%;
    padding: 2px 16px 14px;
    overflow: hidden auto;
    container-type: inline-size;
  }
</style>
