export { moment } from "../language/format";
