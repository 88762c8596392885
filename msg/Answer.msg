string ANSWERED=answered
string AMBIGUOUS=ambiguous
string NOT_FOUND=not_found
string NOT_READY=not_ready
string BAD_REQUEST=bad_request
string FAILED=failed

# One of the above. The last four come with no objects, and answer says why.
string status
# A sentence, in which object 13 is written <OBJ013>.
string answer
# One word or phrase, for programs.
string short_answer
# What was asked for, best first.
SceneObject[] objects
string explanation
string[] warnings
string question
string reasoner
# The scene's revision.
uint64 revision
float64 elapsed_s
std_msgs/Header header
