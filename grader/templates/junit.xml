<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="grader" tests="{{ self.tests() }}" failures="{{ self.count("failure") }}" errors="{{ self.count("error") }}">
{%- for suite in suites %}
  <testsuite name="{{ suite.name }}" tests="{{ suite.cases.len() }}" failures="{{ suite.count("failure") }}" errors="{{ suite.count("error") }}" skipped="{{ suite.count("skipped") }}" time="0">
    {%- if !suite.properties.is_empty() %}
    <properties>
      {%- for (name, value) in suite.properties %}
      <property name="{{ name }}" value="{{ value }}"/>
      {%- endfor %}
    </properties>
    {%- endif %}
    {%- for case in suite.cases %}
    <testcase classname="{{ suite.name }}" name="{{ case.name }}" time="0"
    {%- if let Some(problem) = case.problem -%}>
      <{{ problem.element }} type="{{ problem.kind }}" message="{{ problem.message }}">{{ problem.details }}</{{ problem.element }}>
    </testcase>
    {%- else -%}/>{% endif %}
    {%- endfor %}
  </testsuite>
{%- endfor %}
</testsuites>
