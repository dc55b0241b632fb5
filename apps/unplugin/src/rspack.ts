import { tepui } from './plugin';

export default tepui.rspack;
