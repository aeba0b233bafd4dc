import { t } from "../words";

/** Why a solo game against the rivals' sum was won or lost. */
export function tellVerdict(own: number, rivals: number[]): string {
  const sum = rivals.reduce((all, money) => all + money, 0);
  const lost = own === sum ? "level" : own > Math.max(...rivals) ? "richest" : "short";
  return t(`solo.why.${own > sum ? "won" : lost}`, { own, sum });
}
