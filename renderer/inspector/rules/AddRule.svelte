<!-- The button that adds a rule. One for a command needs its command first, which a `RuleSection` asks for. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { addRule, RULE_KINDS, type RuleKind } from '../../../engine/editor';
  import { startCard } from '../../editor/rules';
  import { useWorkspace } from '../../editor/workspace';
  import Menu from './Menu.svelte';
  import { TRIGGERS } from './sentence';

  const { room, text }: { room: string; text: string } = $props();
  const workspace = useWorkspace();
  const { editor, view } = workspace;

  function add(kind: RuleKind): void {
    if (kind === 'on') view.adding = 'rule';
    else startCard(workspace, () => addRule(editor.world, kind, { room, clauses: '' }));
  }

  const groups = () => [
    RULE_KINDS.map((kind) => ({ label: `When ${TRIGGERS[kind]}…`, run: () => add(kind) })),
    [{ label: 'From a recipe…', run: () => (view.dialog = 'recipe') }],
  ];
</script>

<Menu label="Add rule" class="link adds" {groups}><Plus size={12} />{text}</Menu>
