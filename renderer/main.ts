import '@fontsource-variable/inter/wght.css';
import { mount } from 'svelte';
import { ignoreStrayClicks } from '../engine/player/stray-click';
import App from './App.svelte';
import { followMovedButtons } from './ui/moved-click';
import { followScheme } from './ui/scheme.svelte';
import './ui/theme.css';
import './ui/controls.css';

ignoreStrayClicks(window);
followMovedButtons();
followScheme();
mount(App, { target: document.getElementById('app') ?? document.body });
