import type { CronJob } from "../../../api/generated/built-in.js";
import { byteLength } from "../../../api/text.js";
import type { Field } from "../../toolkit/field.js";
import { jobSpec } from "../job/validate.js";
import { scheduleErrors } from "./schedule.js";
import { isTimeZone } from "./time-zones.js";

/** Leaves room for the time that the controller adds to make a Job's name. */
const LONGEST_NAME = 52;

export function validateCronJob(cronJob: Field<CronJob>): void {
  const spec = cronJob.at("spec");
  const name = cronJob.at("metadata").at("name");
  if (!cronJob.isUpdate)
    name.must((text) => byteLength(text) <= LONGEST_NAME, `must be no more than ${LONGEST_NAME} characters`);
  spec.at("schedule").required().matches(scheduleErrors).check(zoneInSchedule, spec.value.timeZone);
  const zone = spec.at("timeZone");
  if (zone.value !== zone.stored) zone.matches(timeZoneErrors);
  spec.at("concurrencyPolicy").oneOf(["Allow", "Forbid", "Replace"]);
  for (const count of ["startingDeadlineSeconds", "successfulJobsHistoryLimit", "failedJobsHistoryLimit"] as const) {
    spec.at(count).atLeast(0);
  }
  const job = spec.at("jobTemplate").at("spec").check(jobSpec);
  job.at("selector").invalidIfSet("`selector` will be auto-generated");
  if (job.value.manualSelector) job.at("manualSelector").unsupported(["nil", "false"]);
}

function zoneInSchedule(schedule: Field<string>, timeZone: string | undefined): void {
  if (!schedule.value.includes("TZ")) return;
  if (schedule.release.has("cron-schedule-zone-refused") && !schedule.stored?.includes("TZ")) {
    schedule.invalid("cannot use TZ or CRON_TZ in schedule, use timeZone field instead");
  } else if (timeZone !== undefined) schedule.invalid("cannot use both timeZone field and TZ or CRON_TZ in schedule");
}

function timeZoneErrors(name: string): string[] {
  if (name === "") return ["timeZone must be nil or non-empty string"];
  if (name.toLowerCase() === "local") {
    return ["timeZone must be an explicit time zone as defined in https://www.iana.org/time-zones"];
  }
  return isTimeZone(name) ? [] : [`unknown time zone ${name}`];
}
