import { mount } from '../common/page';
import { App } from './App';
import './style.css';
import './tools.css';
import './dialogs/style.css';

mount(<App />);
