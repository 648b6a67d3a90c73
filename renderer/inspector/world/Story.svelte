<script lang="ts">
  import { setLines, setText } from '../../../engine/editor';
  import { useWorkspace } from '../../editor/workspace';
  import ProseField from '../../fields/ProseField.svelte';

  const { editor } = useWorkspace();
  const { title = '', intro, help } = $derived(editor.world.settings);
</script>

<h3 class="heading">Title</h3>
<ProseField
  label="Title"
  size="line"
  placeholder="The first line of the game"
  value={title}
  edit={(text) => setText(editor.world, 'title', { text })}
/>
<h3 class="heading">Intro</h3>
<ProseField
  label="Intro"
  placeholder="Shown once, before the first room"
  value={intro.join('\n')}
  edit={(text) => setLines(editor.world, 'intro', {}, text)}
/>
<h3 class="heading">Help</h3>
<ProseField
  label="Help"
  placeholder="Shown after the intro, and again by the help command"
  value={help.join('\n')}
  edit={(text) => setLines(editor.world, 'help', {}, text)}
/>
<p class="muted small">Click a room, an exit or an item to edit it here.</p>
