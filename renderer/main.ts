import '@fontsource-variable/inter/wght.css';
import { mount } from 'svelte';
import App from './App.svelte';
import './ui/theme.css';
import './ui/controls.css';

mount(App, { target: document.body });
