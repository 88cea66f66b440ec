import { mount } from '../common/page';
import { App } from './App';
import './layout.css';
import './parts.css';
import './scenes/style.css';
import './fight/style.css';
import './dialogs/style.css';
import './short.css';
import './descent/style.css';
import './descent/short.css';

mount(<App />);
