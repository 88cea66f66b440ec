import { mount } from '../common/page';
import { App } from './App';
import './style.css';
import './coach/style.css';
import './dialogs/style.css';
import './wide.css';

mount(<App />);
