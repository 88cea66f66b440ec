import { mount } from '../common/page';
import { App } from './App';
import './style.css';

mount(<App />);
