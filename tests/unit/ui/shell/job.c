#include "ui/shell/job.h"

#include <math.h>
#include <sched.h>
#include <stdlib.h>

#include "ui/counter.h"
#include "ui/harness.h"
#include "unit.h"

static void count_up(PlatformJob *job, const void *request, size_t size)
{
    for (int i = 1; i <= *(const int *)request; i++)
        job_reply(job, JOB_ANSWER, &i, sizeof i);
}

static void reply_until_stopped(PlatformJob *job, const void *request, size_t size)
{
    job_reply(job, JOB_ANSWER, request, size);
    while (!*platform_job_cancel_flag(job))
        sched_yield();
    job_reply(job, JOB_ANSWER, request, size);
}

/* Real requests hold no pointers. This one lets the test say when the work may return. */
static void ignore_the_flag(PlatformJob *job, const void *request, size_t size)
{
    while (!**(atomic_bool *const *)request)
        sched_yield();
    job_reply(job, JOB_ANSWER, &(int){0}, sizeof(int));
}

static void say(App *app, JobReply reply)
{
    assert_int_equal(reply.size, sizeof(int));
    app_toast(app, "%d", *(const int *)reply.bytes);
}

static void say_end(App *app)
{
    app_toast(app, "end");
}

static void say_and_move_on(App *app, JobReply reply);

static const JobKind COUNTING = {count_up, say, say_end};
static const JobKind ENDLESS = {reply_until_stopped, say, say_end};
static const JobKind STUBBORN = {ignore_the_flag, say, say_end};
static const JobKind IMPATIENT = {count_up, say_and_move_on, say_end};

static void say_and_move_on(App *app, JobReply reply)
{
    say(app, reply);
    job_stop(app, &IMPATIENT);
    job_start(app, &COUNTING, &(int){2}, sizeof(int));
}

static void start(Harness *harness, const JobKind *kind, int number)
{
    job_start(harness->app, kind, &number, sizeof number);
    harness_look(harness);
}

static void assert_heard(Harness *harness, const char *expected)
{
    harness_finish_jobs(harness);
    assert_string_equal(buffer_text(&harness->toasts), expected);
}

static void every_reply_arrives_in_order_and_then_the_end(void **state)
{
    Buffer expected = {0};
    for (int i = 1; i <= 1000; i++)
        buffer_printf(&expected, "%d\n", i);
    buffer_add_text(&expected, "end\n");
    start(*state, &COUNTING, 1000);
    assert_heard(*state, buffer_text(&expected));
    buffer_free(&expected);
}

static void the_window_wakes_only_while_a_job_runs(void **state)
{
    Harness *harness = *state;
    assert_true(isinf(harness->screen.wake_at));
    start(harness, &COUNTING, 0);
    assert_true(job_running(harness->app, &COUNTING));
    assert_true(harness->screen.wake_at < harness->now + 0.016);
    assert_heard(harness, "end\n");
    assert_false(job_running(harness->app, &COUNTING));
    assert_true(isinf(harness->screen.wake_at));
}

static void a_new_job_silences_the_last_of_its_kind(void **state)
{
    start(*state, &COUNTING, 5);
    start(*state, &COUNTING, 1);
    assert_heard(*state, "1\nend\n");
}

static void stopping_does_not_wait_for_the_work(void **state)
{
    Harness *harness = *state;
    atomic_bool may_return = false;
    atomic_bool *request = &may_return;
    job_start(harness->app, &STUBBORN, &request, sizeof request);
    job_stop(harness->app, &STUBBORN);
    harness_wait(harness, 1);
    assert_false(job_running(harness->app, &STUBBORN));
    may_return = true;
    assert_heard(harness, "");
}

static void two_kinds_run_side_by_side(void **state)
{
    Harness *harness = *state;
    start(harness, &ENDLESS, 7);
    while (harness->toasts.length == 0)
        harness_wait(harness, 0);
    start(harness, &COUNTING, 1);
    while (job_running(harness->app, &COUNTING))
        harness_wait(harness, 0);
    assert_true(job_running(harness->app, &ENDLESS));
    job_stop(harness->app, &ENDLESS);
    assert_heard(harness, "7\n1\nend\n");
}

static void a_reply_may_stop_its_job_and_start_another(void **state)
{
    start(*state, &IMPATIENT, 9);
    assert_heard(*state, "1\n1\n2\nend\n");
}

static void closing_ends_a_job_that_would_never_end(void **state)
{
    start(*state, &ENDLESS, 7);
    harness_restart(*state);
    assert_heard(*state, "");
}

static void report_then_answer(PlatformJob *job, const void *request, size_t size)
{
    job_reply(job, JOB_PROGRESS, request, size);
    job_reply(job, JOB_ANSWER, request, size);
}

static void say_with_tag(App *app, JobReply reply)
{
    app_toast(app, "%s %d", reply.tag == JOB_PROGRESS ? "progress" : "answer",
              *(const int *)reply.bytes);
}

static void replies_of_one_size_are_told_apart_by_their_tags(void **state)
{
    static const JobKind TAGGED = {report_then_answer, say_with_tag};
    Harness *harness = *state;
    start(harness, &TAGGED, 7);
    harness_finish_jobs(harness);
    assert_string_equal(buffer_text(&harness->toasts), "progress 7\nanswer 7\n");
}

static int set_up(void **state)
{
    *state = allocate(1, sizeof(Harness));
    harness_open(*state, &COUNTER_APP);
    return 0;
}

static int tear_down(void **state)
{
    harness_close(*state);
    free(*state);
    return 0;
}

#define JOB_TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        JOB_TEST(every_reply_arrives_in_order_and_then_the_end),
        JOB_TEST(the_window_wakes_only_while_a_job_runs),
        JOB_TEST(a_new_job_silences_the_last_of_its_kind),
        JOB_TEST(stopping_does_not_wait_for_the_work),
        JOB_TEST(replies_of_one_size_are_told_apart_by_their_tags),
        JOB_TEST(two_kinds_run_side_by_side),
        JOB_TEST(a_reply_may_stop_its_job_and_start_another),
        JOB_TEST(closing_ends_a_job_that_would_never_end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
