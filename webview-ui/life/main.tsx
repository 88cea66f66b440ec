import { mount } from '../common/page';
import { App } from './App';
import './style.css';
import './tools.css';
import './dialogs/style.css';
import './short.css';

mount(<App />);
