import { Route, Switch } from "wouter";
import { Page } from "../kit/Page";
import { NoSuchPage } from "../shell/NoSuchPage";
import { EvaluationPage } from "./EvaluationPage";
import { NewSuite, SuiteList } from "./SuiteList";
import { SuitePage } from "./SuitePage";

export default function Evals() {
  return (
    <Switch>
      <Route path="/evals">
        <Page title="Evals" layout="full" actions={<NewSuite />}>
          <SuiteList />
        </Page>
      </Route>
      <Route path="/evals/:name">{({ name }) => <SuitePage key={name} name={name} />}</Route>
      <Route path="/evals/:name/:id">{({ name, id }) => <EvaluationPage key={id} suite={name} id={id} />}</Route>
      <NoSuchPage />
    </Switch>
  );
}
