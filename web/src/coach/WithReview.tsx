import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { usesCoach } from "../hints/background";
import { api, type Working } from "../net/api";
import type { Reviewed } from "../protocol";
import { ErrorPage } from "../ui/ErrorPage";
import { type BackLink, PageTop } from "../ui/PageTop";
import { t } from "../words";

const ASK_MS = 400;

interface Props {
  id: string;
  title: string;
  back: BackLink;
  children: (reviewed: Reviewed) => VNode;
}

/** Shows how far a table's review has come, and then its children. */
export function WithReview({ id, title, back, children }: Props) {
  const [answer, setAnswer] = useState<Reviewed | Working | Error>({ done: 0, total: 0 });
  useEffect(() => {
    let timer = 0;
    let wanted = true;
    const ask = () =>
      api.review(id).then((news) => {
        setAnswer(news);
        if (wanted && "total" in news) timer = window.setTimeout(ask, ASK_MS);
      }, setAnswer);
    usesCoach.value = true;
    ask();
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [id]);
  if (answer instanceof Error) return <ErrorPage why={answer.message} />;
  if ("review" in answer) return children(answer);
  return (
    <main class="page review">
      <PageTop title={title} back={back} />
      <label class="card stack working">
        {t(answer.total ? "review.working" : "hint.thinking")}
        <progress {...(answer.total ? { value: answer.done, max: answer.total } : {})} />
      </label>
    </main>
  );
}
