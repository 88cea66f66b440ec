import { mount } from '../common/page';
import { App } from './App';
import './layout.css';
import './scenes.css';

mount(<App />);
