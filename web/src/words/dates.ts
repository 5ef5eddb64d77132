const MOMENT = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

export const moment = (seconds: number) => MOMENT.format(seconds * 1000);
