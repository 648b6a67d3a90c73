<!-- It always has every sign, so that an edit never changes its height and moves the chart. -->
<script lang="ts">
  import Arrow from '@lucide/svelte/icons/move-right';
  import { CHART_SIGNS } from '../../engine/editor';
</script>

<ul aria-label="Legend">
  <li><Arrow size={16} aria-label="An arrow" role="img" /> {CHART_SIGNS.arrow}</li>
  <li><b class="junction">or</b> {CHART_SIGNS.any}</li>
  <li><b class="junction">and</b> {CHART_SIGNS.all}</li>
  <li><b style:background="var(--warn)">NEVER</b> {CHART_SIGNS.never}</li>
  <li><b style:background="var(--warn)">MISSING</b> {CHART_SIGNS.missing}</li>
  <li><b style:background="var(--good)">✓ DONE</b> in the play-test</li>
</ul>

<style>
  ul {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    gap: 4px 16px;
    padding: 7px 14px;
    border-top: 1px solid var(--rule);
    background: var(--panel);
    color: var(--muted);
    font-size: 12px;
  }
  li {
    display: flex;
    gap: 6px;
    align-items: center;
  }
  b {
    padding: 0 7px;
    border-radius: 8px;
    color: var(--on-solid);
    font-size: 10px;
    line-height: 16px;
  }
  .junction {
    background: var(--key-wash);
    box-shadow: inset 0 0 0 1px;
    color: var(--key);
    font-size: 11px;
    font-weight: 600;
  }
</style>
